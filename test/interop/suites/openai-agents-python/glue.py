import functools

import passk
from agent import agent
from agents import Runner, SQLiteSession

session_of = functools.cache(SQLiteSession)


async def handle(turn: passk.Turn):
    run = Runner.run_streamed(agent, turn.message, session=session_of(turn.session_id))
    async for event in run.stream_events():
        if event.type == "raw_response_event" and event.data.type == "response.output_text.delta":
            yield event.data.delta
    yield passk.Reply("", run.context_wrapper.usage.input_tokens, run.context_wrapper.usage.output_tokens)


passk.serve(handle)
