"""A short fault run, and proof that its audit can fail."""

from bench.faults.run import KEYLESS, SHORT, run
from tests.support.loop import finish


def test_no_result_is_lost_repeated_or_redrawn():
    report = finish(run(SHORT, seed=1))
    assert report.record.problems == []
    assert len(report.record.shown) + report.record.lent.total() >= SHORT.draws
    assert report.record.faults["kills"] == SHORT.kills
    assert all(report.record.faults.values()), report.record.faults


def test_the_run_fails_without_the_one_time_key():
    report = finish(run(SHORT._replace(kills=0), seed=1, launcher=KEYLESS))
    assert not report.passed
    assert any(problem.startswith("tokens:") for problem in report.record.problems), report
