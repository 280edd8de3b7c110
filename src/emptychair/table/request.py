"""A request's body, to be read key by key."""

from emptychair.inputs.fields import Field


def request(body: object) -> Field:
    return Field(body, whole="The request")
