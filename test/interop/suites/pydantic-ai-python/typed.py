import passk
from pydantic import BaseModel
from pydantic_ai import Agent


class Verdict(BaseModel):
    status: str


agent = Agent("openai-chat:support", output_type=Verdict)


async def handle(turn: passk.Turn) -> str:
    return (await agent.run(turn.message)).output.status


passk.serve(handle)
