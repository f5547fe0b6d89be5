import pytest

from tests.homework.week import WEI_ADA_AND_BO, Week


@pytest.fixture
def week(tmp_path):
    return Week(tmp_path).set(WEI_ADA_AND_BO, "--lessons", "01", "--seed", 19)
