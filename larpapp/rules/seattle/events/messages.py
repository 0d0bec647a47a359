"""Words between players and staff."""

from dataclasses import dataclass
from typing import ClassVar

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.base import Event, Group, Typed


@dataclass(frozen=True)
class Message(Event):
    group = Group.MESSAGES
    text: Typed


class Call(Message):
    kind, pattern = "call", "{who} called a Narrator{colon_text}"


class Announcement(Message):
    kind, pattern, audience = "announcement", "Announcement: {text}", Audience.EVERYONE


class Note(Message):
    kind, pattern = "note", "Note to {who}: {text}"


class Answer(Message):
    kind, pattern = "answer", "{who} answered: {text}"


class Report(Message):
    kind, pattern, audience = "report", "Private report from {who}: {text}", Audience.STORYTELLER


class CallWithdrawn(Event):
    kind, group, pattern = "call_withdrawn", Group.MESSAGES, "{who} withdrew a call"


@dataclass(frozen=True)
class NewsOfACall(Event):
    group = Group.MESSAGES
    text: str  # the Narrator's name, which a player's log could not otherwise give
    to_the_caller: ClassVar[str]  # as it reaches their screen


class Coming(NewsOfACall):
    kind, pattern = "coming", "{text} is on the way to {who}"
    to_the_caller = "{text} is on the way to you"


class NotComing(NewsOfACall):
    kind = "not_coming"
    pattern = "{text} is no longer on the way to {who}, whose call is still waiting"
    to_the_caller = "{text} is no longer on the way, and your call is still waiting"


class CallClosed(NewsOfACall):
    kind, pattern = "call_closed", "{text} closed {who}’s call"
    to_the_caller = "{text} closed your call"
