"""The task table's promises, with a kind of the tests' own."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.support.service import eventually
from voiceform.runtime import workers
from voiceform.runtime.tasks import TaskKind
from voiceform.store import tasks
from voiceform.store.tasks import Task


def define(service, outcome="finish", **rules):
    """Returns the keys that were run, and those that were given up."""
    runtime, ran, given_up = service.runtime, [], []

    def run(task):
        ran.append(task.key)
        with runtime.transactions.begin() as tx:
            if outcome == "finish":
                tasks.finish(tx.db, task)
            elif outcome == "retry":
                runtime.tasks.retry(tx, task)

    runtime.tasks.define(
        TaskKind("chime", run, on_give_up=lambda tx, task: given_up.append(task.key), **rules)
    )
    return ran, given_up


def add(service, key, seconds=0, **details):
    with service.runtime.transactions.begin() as tx:
        service.runtime.tasks.add(tx, Task("chime", key, tx.now + timedelta(seconds=seconds), **details))


def test_a_task_runs_when_it_is_due_and_once_however_often_it_is_added(service):
    ran, _ = define(service)
    add(service, "a", seconds=60)
    add(service, "a", seconds=60)
    service.wait(seconds=59)
    assert ran == []
    service.wait(seconds=1)
    assert (ran, service.column("SELECT id FROM tasks")) == (["a"], [])


def test_retries_follow_the_kinds_rule_and_end(service):
    ran, _ = define(service, "retry", retries=(10, 100))
    add(service, "a")
    runs = []
    for seconds in (9, 1, 99, 1, 1000):
        service.wait(seconds=seconds)
        runs.append(len(ran))
    assert runs == [1, 2, 2, 3, 3]


@pytest.mark.parametrize(("at_most_once", "expected"), [(False, (["a", "a"], [])), (True, (["a"], ["a"]))])
def test_an_interrupted_task_runs_again_unless_its_kind_forbids_it(service, at_most_once, expected):
    seen = define(service, "die", at_most_once=at_most_once)
    add(service, "a")
    service.wait(seconds=59)
    assert seen == (["a"], [])
    service.wait(seconds=1)
    assert seen == expected


def test_a_task_past_its_deadline_is_given_up_unrun(service):
    seen = define(service)
    add(service, "a", seconds=5, deadline=service.now + timedelta(seconds=10))
    service.wait(seconds=10)
    assert seen == ([], ["a"])


@pytest.mark.parametrize(("in_order", "expected"), [(True, "cab"), (False, "bca")])
def test_a_lane_keeps_its_order_if_the_kind_asks_and_holds_up_no_other(service, in_order, expected):
    ran, _ = define(service, in_order=in_order)
    add(service, "a", seconds=5, lane="one")
    add(service, "b", lane="one")
    add(service, "c", lane="two")
    service.wait(seconds=5)
    assert "".join(ran) == expected


def test_processes_that_sweep_at_once_run_each_task_once(start):
    services = [start() for _ in range(3)]
    runs = [define(each)[0] for each in services]
    for key in range(30):
        add(services[0], f"{key:02}", seconds=1, lane=str(key % 5))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda each: each.wait(seconds=1), services))
    services[0].runtime.tick()
    assert sorted(key for ran in runs for key in ran) == [f"{key:02}" for key in range(30)]


@pytest.mark.parametrize("stalls", ["a task", "a chore"])
def test_healthz_fails_while_any_one_worker_is_stalled(start, monkeypatch, stalls):
    service, let_go = start(background=True), threading.Event()
    monkeypatch.setattr(workers, "STALLED_SECONDS", 5)

    def background():
        return service.client.get("/healthz").json["background"]

    def hang(task=None):
        service.runtime.workers.expect(-6)  # as if it had begun that long ago
        let_go.wait(30)

    assert background() == "ok"
    if stalls == "a task":
        service.runtime.tasks.define(TaskKind("chime", hang))
        add(service, "a")
    else:
        service.runtime.workers.repeat(lambda: let_go.is_set() or hang(), 0.5)
    eventually(lambda: background() == "failing")
    service.runtime.tick()  # the others carry on, which must not hide it
    assert service.client.get("/healthz").status_code == 503
    let_go.set()
    eventually(lambda: background() == "ok")
