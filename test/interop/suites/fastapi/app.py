"""A FastAPI service around an agent."""

import json
import os
import uuid

import uvicorn
from agent import agent
from agents import Runner
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

app = FastAPI()
threads: dict[str, list] = {}


class Question(BaseModel):
    question: str
    thread: str | None = None


@app.get("/")
def health():
    return {"ok": True}


@app.post("/ask")
async def ask(body: Question):
    thread = body.thread or uuid.uuid4().hex
    result = await Runner.run(agent, [*threads.get(thread, []), {"role": "user", "content": body.question}])
    threads[thread] = result.to_input_list()
    return {"answer": {"text": result.final_output}, "thread_id": thread}


@app.post("/stream")
def stream(body: Question):
    async def events():
        async for event in Runner.run_streamed(agent, body.question).stream_events():
            if event.type == "raw_response_event" and event.data.type == "response.output_text.delta":
                yield f"data: {json.dumps({'delta': event.data.delta})}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream")


uvicorn.run(app, host="127.0.0.1", port=int(os.environ["PORT"]), log_level="warning")
