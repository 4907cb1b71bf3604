import passk
from agents import Agent, Runner, set_default_openai_api
from pydantic import BaseModel

set_default_openai_api("chat_completions")


class Verdict(BaseModel):
    status: str


billing = Agent(name="billing", model="support", output_type=Verdict)
triage = Agent(name="triage", model="support", handoffs=[billing])


async def handle(turn: passk.Turn) -> str:
    return (await Runner.run(triage, turn.message)).final_output_as(Verdict).status


passk.serve(handle)
