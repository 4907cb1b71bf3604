import passk
from agent import agent

histories = {}


async def handle(turn: passk.Turn):
    async with agent.run_stream(turn.message, message_history=histories.get(turn.session_id)) as run:
        async for text in run.stream_text(delta=True, debounce_by=None):
            yield text
    histories[turn.session_id] = run.all_messages()
    yield passk.Reply("", run.usage.input_tokens, run.usage.output_tokens)


passk.serve(handle)
