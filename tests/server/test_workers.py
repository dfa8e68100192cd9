"""Bot and lab work is shared out fairly, and within limits."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from functools import partial

import pytest

from brick_tui.core.errors import SetupError
from brick_tui.server.errors import Refused
from brick_tui.server.jobs import JobQueue
from brick_tui.server.limits import Allowances
from tests.server import jobs
from tests.server.helpers import PATIENCE, asynchronous, plain, serving


@asynccontextmanager
async def pool(size=1, job_seconds=PATIENCE, budgets=None):
    made = JobQueue(size, 3, job_seconds, budgets)
    try:
        yield made
    finally:
        await made.close()


@pytest.mark.posix
@asynchronous
async def test_owners_take_turns_however_much_one_has_asked_for():
    order = []

    async def ask(owner):
        assert await shared.run(owner, jobs.priority) == min(19, os.nice(0) + 3)
        order.append(owner)

    async with pool() as shared:
        await asyncio.gather(*map(ask, "aaaabbc"))
    assert "".join(order) == "abcabaa"


@asynchronous
async def test_a_long_job_holds_up_only_its_owner_even_after_they_cancel_it(tmp_path):
    async with pool(size=2) as shared:
        long = asyncio.create_task(shared.run("a", partial(jobs.wait_for, tmp_path / "go")))
        await asyncio.sleep(0)
        long.cancel()
        next_one = asyncio.create_task(shared.run("a", os.getpid))
        assert await shared.run("b", os.getpid) != os.getpid()
        assert not next_one.done()
        (tmp_path / "go").touch()
        await next_one


@asynchronous
async def test_failures_reach_the_asker_and_the_pool_goes_on():
    async with pool() as shared:
        with pytest.raises(SetupError, match="Not that way"):
            await shared.run("a", jobs.refuse)
        with pytest.raises(Refused, match="could not finish"):
            await shared.run("a", partial(os._exit, 1))
        assert await shared.run("a", partial(max, 1, 2)) == 2


@asynchronous
async def test_a_job_that_runs_too_long_is_stopped(tmp_path):
    async with pool(job_seconds=0.3) as shared:
        with pytest.raises(Refused, match="longer than this server allows"):
            await shared.run("a", partial(jobs.wait_for, tmp_path / "never"))


@asynchronous
async def test_each_owner_has_a_budget_and_a_bounded_queue(monkeypatch):
    monkeypatch.setattr("brick_tui.server.jobs.MAX_WAITING", 2)
    async with pool(budgets=Allowances(0.05, 3600)) as shared:
        asked = [shared.run("a", partial(time.sleep, 0.1)) for _ in range(4)]
        results = await asyncio.gather(*asked, return_exceptions=True)
        assert results[0] is None
        assert "your share" in str(results[1])
        assert "still busy" in str(results[3])
        await shared.run("b", os.getpid)


@asynchronous
async def test_a_busy_lab_delays_no_bot(home, tmp_path):
    async with serving(home, bot_workers=1) as server:
        runner = server.context.workers.runner("a")
        busy = asyncio.create_task(runner(partial(jobs.wait_for, tmp_path / "go"), slow=True))
        ann = await plain(server)
        await ann.open("warriors me bot:hard")
        await ann.ask("pick 1", "Hard bot sends in")
        assert not busy.done()
        (tmp_path / "go").touch()
        assert await busy == "done"


@asynchronous
async def test_a_fault_in_a_job_is_logged_and_refused(caplog):
    async with pool() as shared:
        with pytest.raises(Refused, match="went wrong"):
            await shared.run("a", partial(int, "x"))
    assert "Traceback" in caplog.text
