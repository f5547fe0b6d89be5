"""Each worker runs its notebooks in one kernel, and so imports sympy and matplotlib only once."""

from queue import Empty

from nbval.kernel import RunningKernel

# A notebook inherits no name from the one before, and nothing that our own packages held.
FORGET = """
import sys
for name in [name for name in sys.modules if name.partition(".")[0] in ("lib", "lessonkit")]:
    del sys.modules[name]
get_ipython().reset()
"""
kernels = {}


class SharedKernel(RunningKernel):
    def stop(self):
        """nbval calls this after each notebook, and when a cell will not end. Only then does the kernel have to go."""
        try:
            self.await_reply(self.execute_cell_input(FORGET), timeout=10)
        except Empty:
            super().stop()


def kernel_for(name, cwd, **options):
    if cwd not in kernels or not kernels[cwd].is_alive():
        kernels[cwd] = SharedKernel(name, cwd, **options)
    return kernels[cwd]


def stop_all():
    for kernel in filter(RunningKernel.is_alive, kernels.values()):
        RunningKernel.stop(kernel)
