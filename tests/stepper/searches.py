"""Model-written searches that are no floods. Each is a function `f`, with its arguments."""

ROADS = {"A": {"B": 7, "C": 2}, "B": {"D": 1}, "C": {"B": 3, "D": 9}, "D": {}}
FRIENDS = {"Ann": ["Bo", "Cy"], "Bo": ["Ann", "Di"], "Cy": ["Di"], "Di": []}
HEAD = "import heapq\nfrom collections import deque\n"


def search(code, *args):
    return HEAD + code, args


SEARCHES = {
    "friends": search(
        """
def f(graph, first):
    todo, far = deque([first]), {first: 0}
    while todo:
        name = todo.popleft()
        for friend in graph[name]:
            if friend not in far:
                far[friend] = far[name] + 1
                todo.append(friend)
    return far""",
        FRIENDS,
        "Ann",
    ),
    "a heap": search(
        """
def f(roads):
    best, heap = {"A": 0}, [(0, "A")]
    while heap:
        cost, town = heapq.heappop(heap)
        for other, toll in roads[town].items():
            if cost + toll < best.get(other, 99):
                best[other] = cost + toll
                heapq.heappush(heap, (cost + toll, other))""",
        ROADS,
    ),
    "both ends of a deque": search(
        """
def f(top):
    todo, seen = deque([1]), {1}
    while todo:
        n = todo.popleft()
        for m in (2 * n, n + 1):
            if m <= top and m not in seen:
                seen.add(m)
                if m % 2:
                    todo.append(m)
                else:
                    todo.appendleft(m)""",
        7,
    ),
    "a sorted list": search(
        """
def f(top):
    todo = [5]
    while todo:
        todo.sort()
        n = todo.pop()
        if n < top:
            todo += [n + 3, n + 2]""",
        10,
    ),
    "methods under other names": search(
        """
def f(graph):
    todo, seen = deque(["Ann"]), {"Ann"}
    push, take, mark = todo.append, todo.popleft, seen.add
    while todo:
        name = take()
        for friend in graph[name]:
            if friend not in seen:
                mark(friend)
                push(friend)""",
        FRIENDS,
    ),
    "long paths": search(
        """
def f(last):
    paths = [["the harbour of the old town", "the lighthouse on the cliff", 0]]
    while paths:
        path = paths.pop(0)
        if path[-1] < last:
            for step in (1, 2):
                paths.append(path + [path[-1] + step])""",
        3,
    ),
    "one path that all share": search(
        """
def f(graph):
    todo, seen = [("Ann", [])], {"Ann"}
    while todo:
        name, path = todo.pop(0)
        path.append(name)
        for friend in graph[name]:
            if friend not in seen:
                seen.add(friend)
                todo.append((friend, path))""",
        FRIENDS,
    ),
    "a puzzle": search(
        """
def f(start):
    todo, seen = deque([start]), {start}
    while todo:
        row = todo.popleft()
        gap = row.index(0)
        for to in (gap - 1, gap + 1):
            if 7 <= to <= 10:
                new = list(row)
                new[gap], new[to] = new[to], 0
                if tuple(new) not in seen:
                    seen.add(tuple(new))
                    todo.append(tuple(new))""",
        (1, 2, 3, 4, 5, 6, 7, 8, 0, 9, 10, 11),
    ),
    "a key": search(
        """
def f(maze):
    first = ((0, 1), False)
    steps, todo = {first: 0}, deque([first])
    while todo:
        node = todo.popleft()
        (row, col), has_key = node
        for c in (col - 1, col + 1):
            if 0 <= c < 4 and (maze[row][c] != "D" or has_key):
                other = ((row, c), has_key or maze[row][c] == "K")
                if other not in steps:
                    steps[other] = steps[node] + 1
                    todo.append(other)""",
        ["KSDE"],
    ),
    "floors": search(
        """
def f(house):
    todo = deque([(0, 0, 0)])
    while todo:
        floor, r, c = todo.popleft()
        for g, a, b in ((floor + 1, r, c), (floor, r + 1, c), (floor, r, c + 1)):
            if g < 2 and a < 2 and b < 3 and house[g][a][b] == 0:
                house[g][a][b] = 1
                todo.append((g, a, b))""",
        [[[1, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]],
    ),
    "from both ends": search(
        """
def f(top):
    low, high, seen = deque([0]), deque([top]), {0, top}
    while low and high:
        a = low.popleft()
        for n in (a + 1, a + 2):
            if n not in seen:
                seen.add(n)
                low.append(n)
        b = high.popleft()
        for n in (b - 1, b - 2):
            if n not in seen:
                seen.add(n)
                high.append(n)""",
        7,
    ),
    "the take comes last": search(
        """
def f(graph):
    name, todo, seen = "Ann", [], {"Ann"}
    while True:
        for friend in graph[name]:
            if friend not in seen:
                seen.add(friend)
                todo.append(friend)
        if not todo:
            return
        name = todo.pop(0)""",
        FRIENDS,
    ),
    "an array with a head and a tail": search(
        """
def f(near):
    todo, far = [0] * 5, [0, -1, -1, -1, -1]
    head, tail = 0, 1
    while head < tail:
        n = todo[head]
        head += 1
        d = far[n]
        for m in near[n]:
            if far[m] < 0:
                far[m] = d + 1
                todo[tail] = m
                tail += 1""",
        [[1, 2], [3], [3, 4], [], []],
    ),
    "a recursion that drains a queue": search(
        """
def step(near, todo):
    if todo:
        n = todo.pop(0)
        todo.extend(near[n])
        step(near, todo)
def f(near):
    todo = [0]
    step(near, todo)""",
        [[1, 2], [3], [], []],
    ),
    "one line takes and adds": search(
        """
def f(near):
    todo = deque([0])
    while todo:
        todo.extend(near[todo.popleft()])""",
        [[1, 2], [3], [], []],
    ),
    "two frontiers that swap": search(
        """
def f(near):
    one, other = [0], [4]
    while one:
        new = []
        for n in one:
            for m in near[n]:
                new.append(m)
        one, other = other, new""",
        [[1, 2], [3], [], [], [5], []],
    ),
    "two queues that are made beforehand": search(
        """
def f(near):
    one, other = deque([0]), deque([4])
    while one:
        n = one.popleft()
        one.extend(near[n])
    while other:
        n = other.popleft()
        other.extend(near[n])""",
        [[1, 2], [3], [], [], [5, 6], [], []],
    ),
    "a path that is walked back": search(
        """
def f(graph):
    todo, came = ["Ann"], {"Ann": None}
    while todo:
        name = todo.pop(0)
        for friend in graph[name]:
            if friend not in came:
                came[friend] = name
                todo.append(friend)
    path = ["Di"]
    while came[path[-1]]:
        path.append(came[path[-1]])""",
        FRIENDS,
    ),
}
