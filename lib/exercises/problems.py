"""The problem sheets' questions live with the command that prints them. This path to them keeps working."""

from cardmaths.problems import Problem, problems

__all__ = ["Problem", "problems"]
