import pytest

from benchmarks import faults


@pytest.mark.slow
def test_a_short_run_of_faults_breaks_no_promise(tmp_path):
    harness = faults.run(tmp_path, seed=1, people=9)
    assert harness.broken == []
    assert harness.faults["workers killed"] and harness.faults["database locks"]
