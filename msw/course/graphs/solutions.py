"""The reference solutions for any graph."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

Node = TypeVar("Node")


def bfs(start: Node, neighbors: Callable[[Node], Iterable[Node]]) -> dict[Node, int]:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for near in neighbors(node):
            if near not in steps:
                steps[near] = steps[node] + 1
                queue.append(near)
    return steps


def friends_of_friends(friends: dict[str, list[str]], name: str) -> list[str]:
    def neighbors(person: str) -> list[str]:
        return friends[person]

    steps = bfs(name, neighbors)
    return [person for person in steps if steps[person] == 2]
