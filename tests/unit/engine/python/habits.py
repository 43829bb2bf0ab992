"""A task's question names the function to run."""

import asyncio
import builtins
import contextlib
import datetime
import io
import logging
import os
import queue
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed, wait

from harness import llm, tools

WORDS = ["a", "b", "c"]


def say(text):
    return llm.chat([{"role": "user", "content": text}]).content


def run(task):
    globals()[task.question]()
    return say(task.question)


async def say_later(text, seconds=0):
    await asyncio.sleep(seconds)
    return say(text)


def start_and_join(threads):
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert not any(thread.is_alive() for thread in threads)


def works_gather():
    async def main():
        return await asyncio.gather(*map(say_later, WORDS), return_exceptions=True)

    assert asyncio.run(main()) == asyncio.run(main()) == WORDS


def works_to_thread():
    async def main():
        inner = asyncio.to_thread(asyncio.run, say_later("d"))
        return await asyncio.gather(*(asyncio.to_thread(say, word) for word in WORDS), inner)

    assert asyncio.run(main()) == [*WORDS, "d"]


def works_task_group():
    async def limited(word, limit):
        async with limit:
            try:
                return await say_later(word, 0.01)
            finally:
                tools.call("done", {"word": word})

    async def main():
        limit = asyncio.Semaphore(2)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(limited(word, limit)) for word in WORDS]
        return [task.result() for task in tasks]

    assert asyncio.run(main()) == WORDS


def works_timeout():
    async def main():
        with contextlib.suppress(TimeoutError):
            return await asyncio.wait_for(say_later("late", 5), 0.01)

    assert asyncio.run(main()) is None


def works_own_loop():
    loop = asyncio.new_event_loop()
    with ThreadPoolExecutor() as pool:
        assert loop.run_until_complete(loop.run_in_executor(pool, say, "a")) == "a"
    loop.close()


def works_pool():
    with ThreadPoolExecutor(max_workers=2) as pool:
        assert list(pool.map(say, WORDS)) == WORDS
        futures = [pool.submit(say, word) for word in WORDS]
        assert sorted(future.result() for future in as_completed(futures)) == WORDS
        failed = pool.submit(int, "x")
        assert wait([failed], timeout=5).done == {failed}
        assert isinstance(failed.exception(), ValueError)
        polled = pool.submit(say, "d")
        while not polled.done():
            pass


def works_order_of_completion():
    with ThreadPoolExecutor() as pool:
        futures = [pool.submit(tools.call, str(number)) for number in range(8)]
        assert len(say("".join(future.result()[0] for future in as_completed(futures)))) == 8


def works_sets_of_tasks():
    async def main():
        first = [await each for each in asyncio.as_completed(map(say_later, WORDS))]
        done, _ = await asyncio.wait([asyncio.create_task(asyncio.sleep(0, word)) for word in WORDS])
        return first, [say(task.result()) == task.result() for task in done]

    first, matched = asyncio.run(main())
    assert sorted(first) == WORDS and all(matched)


def works_threads():
    lock, own, heard = threading.Lock(), threading.local(), {}
    own.word = "main"

    def work(word):
        assert not hasattr(own, "word")
        own.word = word
        with lock:
            time.sleep(0.001)
            heard[threading.current_thread().name] = say(own.word)

    start_and_join([threading.Thread(target=work, args=(word,), name=word) for word in WORDS])
    assert heard == {word: word for word in WORDS} and own.word == "main"


def works_daemon_workers():
    jobs, heard = queue.Queue(), []

    def work():
        while True:
            heard.append(say(jobs.get()))
            jobs.task_done()

    for _ in range(2):
        threading.Thread(target=work, daemon=True).start()
    for word in WORDS:
        jobs.put(word)
    jobs.join()
    assert sorted(heard) == WORDS


def works_thread_that_waits_for_main():
    go, results = threading.Event(), queue.SimpleQueue()
    threading.Thread(target=lambda: go.wait() and results.put(say("a"))).start()
    watchdog = threading.Timer(30, results.put, ["too late"])
    watchdog.start()
    go.set()
    assert results.get(timeout=5) == "a"
    assert not threading.Event().wait(0.001)
    watchdog.cancel()
    assert results.empty()


def works_clocks():
    now = datetime.datetime.now()
    seen = repr((now, datetime.datetime.now(datetime.UTC), datetime.date.today(), secrets.token_hex()))
    assert type(now) is datetime.datetime and abs(now.timestamp() - time.time()) < 60
    assert time.strftime("%Y") == str(time.localtime().tm_year)
    time.sleep(0.005)
    assert say(seen) == seen


def stuck_event():
    threading.Event().wait()


def stuck_lock():
    lock = threading.Lock()
    with lock, lock:
        pass


def stuck_worker():
    start_and_join([threading.Thread(target=queue.Queue().get)])


def stuck_future():
    asyncio.run(asyncio.Event().wait())


def thread_raises():
    start_and_join([threading.Thread(target=lambda: {}[say("lost")])])


def own_state():
    assert "MINE" not in os.environ
    mine = os.environ["MINE"] = secrets.token_hex()
    log = logging.getLogger("x")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    logging.basicConfig(level=logging.INFO)
    with contextlib.redirect_stdout(io.StringIO()) as caught:
        print(say("a"))
        print(say("b"))
    log.info("one")
    say("c")
    logging.info("two")
    assert caught.getvalue() == "a\nb\n" and os.environ["MINE"] == mine


def plays_so_far(name):
    setattr(builtins, name, getattr(builtins, name, 0) + 1)
    return getattr(builtins, name)


def other_payload():
    say(str(plays_so_far("payload")))
    say("again")


def other_call():
    if plays_so_far("call") == 1:
        tools.call("a")


def no_call():
    global say
    if plays_so_far("none") > 1:
        say = str
