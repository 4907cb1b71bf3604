import passk
from agent import graph


async def handle(turn: passk.Turn):
    spent = []
    async for chunk, _ in graph.astream({"messages": turn.transcript}, stream_mode="messages"):
        if chunk.type == "AIMessageChunk":
            spent += [chunk.usage_metadata] if chunk.usage_metadata else []
            yield chunk.text
    yield passk.Reply("", sum(u["input_tokens"] for u in spent), sum(u["output_tokens"] for u in spent))


passk.serve(handle)
