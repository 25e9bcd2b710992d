from threading import Event

from postwell.runtime.errors import Contention, Unavailable
from postwell.runtime.loop import Loop, Pool
from postwell.runtime.outages import FAILING_AFTER, Outages


def test_no_error_ends_a_loop_and_an_outage_is_logged_once(caplog):
    caplog.set_level("INFO", "postwell")
    stop, gone = Event(), Unavailable("the server", "it is gone")
    outcomes = [gone, gone, True, Contention(), True, SystemExit("private"), True]

    def run_once():
        if not outcomes:
            stop.set()
        elif isinstance(outcome := outcomes.pop(0), BaseException):
            raise outcome
        return True

    pool = Pool([Loop("test", run_once)], 1, stop, Outages())
    pool.start()
    assert stop.wait(30)
    pool.join()
    assert [message.split()[0] for message in caplog.messages] == [
        "event=outage.began",
        "event=outage.ended",
        "event=loop.contended",
        "event=loop.failed",
    ]
    assert "private" not in caplog.text


def test_a_wake_up_in_the_pass_after_an_error_is_kept():
    stop, passes = Event(), []

    def run_once():
        passes.append(None)
        if len(passes) == 1:
            raise Contention
        stop.set() if len(passes) == 3 else loop.wake(0.05)
        return False

    loop = Loop("test", run_once, pause=3600)
    pool = Pool([loop], 1, stop, Outages())
    pool.start()
    assert stop.wait(15)
    pool.join()


def test_a_loop_counts_as_failing_even_if_idle_passes_succeed_in_between():
    outages, loop = Outages(), Loop("relay", bool)
    for _ in range(FAILING_AFTER):
        assert outages.failing() == {}
        outages.note_failure(loop, KeyError("private"))
        outages.note_success(loop)
    assert outages.failing() == {"relay": "KeyError"}
