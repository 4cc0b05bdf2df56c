"""树和图的练习共用的几个函数。它本身不是规则文件。"""

from collections.abc import Sequence

Edge = tuple[int, int]


def pairs(ends: Sequence[str | int]) -> list[Edge]:
    """把依次列出的端点两两组成边。"""
    return [(int(u), int(v)) for u, v in zip(ends[::2], ends[1::2])]


def reach(edges: list[Edge]) -> dict[int, int]:
    """从 1 号点能到达的其他各点，以及各自是从哪个点到达的。先到达的排在前面。"""
    came_from: dict[int, int] = {}
    queue = [1]
    for at in queue:
        for u, v in edges:
            other = u + v - at
            if at in (u, v) and other != 1 and other not in came_from:
                came_from[other] = at
                queue.append(other)
    return came_from


def parents(ends: Sequence[str | int]) -> dict[int, int]:
    """以 1 为根时，其他各点的父亲。父亲排在儿子前面。"""
    return reach(pairs(ends))


def standing(edges: list[Edge]) -> list[Edge]:
    """与 1 号点连通的边。"""
    reached = reach(edges)
    return sorted((u, v) for u, v in edges if u == 1 or u in reached)


def cuts(edges: list[Edge]) -> str:
    """删边游戏的所有后继，每个写成 edges 和各条边的端点。"""
    edges = standing(edges)
    afters = (standing(edges[:i] + edges[i + 1 :]) for i in range(len(edges)))
    return ", ".join(" ".join(["edges", *(f"{u} {v}" for u, v in after)]) for after in afters)
