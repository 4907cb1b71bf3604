"""The same chat with a plain generator, whose agent starts after the first `yield`."""

import os

import gradio as gr
import passk
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from shop import find


def lookup_order(order_id: str) -> dict[str, str]:
    """Finds an order."""
    return find(order_id)


def issue_refund(order_id: str) -> dict[str, str]:
    """Refunds an order."""
    return find(order_id)


agent = create_agent(ChatOpenAI(model="support"), [lookup_order, issue_refund])


def stream_answer(messages):
    yield "…"
    text = ""
    for chunk, _ in agent.stream({"messages": messages}, stream_mode="messages"):
        if chunk.type == "AIMessageChunk" and chunk.text:
            text += chunk.text
            yield text


def respond(message, history, request: gr.Request):
    messages = [*((each["role"], each["content"][0]["text"]) for each in history), ("user", message)]
    yield from passk.stream_in_trial(request.headers, stream_answer(messages))


greeting = gr.Chatbot([{"role": "assistant", "content": "How can I help?"}])
chat = gr.ChatInterface(respond, chatbot=greeting, concurrency_limit=None, analytics_enabled=False)
chat.launch(server_name="127.0.0.1", server_port=int(os.environ["PORT"]))
