"""Model-written from the handout alone."""

import math

import numpy as np


def table_shape(table):
    return np.array(table).shape


def corner(table, rows, columns):
    return np.array(table)[:rows, -columns:]


def term_totals(table):
    return np.array(table).sum(axis=0)


def row_shares(table):
    a = np.array(table)
    return a / a.sum(axis=1, keepdims=True)


def subtract_means(table):
    a = np.array(table)
    return a - a.mean(axis=0)


def unit(vector):
    return np.array(vector) / math.sqrt(sum(x * x for x in vector))


def shadows(points, direction):
    return np.array(points) @ unit(direction)


def spread(points, direction):
    s = shadows(subtract_means(points), direction)
    return float((s**2).sum() / (len(s) - 1))


def widest_angle(points, tries):
    best, widest = 0.0, -1.0
    for i in range(tries):
        angle = 180 * i / tries
        r = math.radians(angle)
        width = spread(points, [math.cos(r), math.sin(r)])
        if width > widest:
            best, widest = angle, width
    return best


def pull(points, direction):
    centred = subtract_means(points)
    total = np.zeros(len(direction))
    for shadow, point in zip(shadows(centred, direction), centred):
        total += shadow * point
    return total / (len(centred) - 1)


def power_iteration(points, start, rounds):
    ruler = start
    for _ in range(rounds):
        ruler = unit(pull(points, ruler))
    return ruler
