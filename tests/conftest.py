import pytest
from hypothesis import HealthCheck, settings

from tests.desk import ANSWERS, Desk, plan

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def blank(tmp_path):
    return Desk(tmp_path / "data")


@pytest.fixture
def desk(blank):
    """Heading for data-ops with an hour a day, and no plan yet."""
    blank.post("/intake", roleSlug="data-ops", intake=ANSWERS)
    return blank


@pytest.fixture
def planned(desk):
    """With tasks T1 to T30 on days 1 to 30."""
    desk.post("/plan", **plan())
    return desk
