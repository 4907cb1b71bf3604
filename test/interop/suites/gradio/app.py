"""A Gradio chat around a streaming agent."""

import os

import gradio as gr
import passk
from agent import agent
from agents import Runner


async def respond(message, history, request: gr.Request):
    earlier = [{"role": each["role"], "content": each["content"][0]["text"]} for each in history]
    with passk.trial(request.headers):
        result = Runner.run_streamed(agent, [*earlier, {"role": "user", "content": message}])
        text = ""
        async for event in result.stream_events():
            if event.type == "raw_response_event" and event.data.type == "response.output_text.delta":
                text += event.data.delta
                yield text


greeting = gr.Chatbot([{"role": "assistant", "content": "How can I help?"}])
chat = gr.ChatInterface(respond, chatbot=greeting, concurrency_limit=None, analytics_enabled=False)
chat.launch(server_name="127.0.0.1", server_port=int(os.environ["PORT"]))
