"""Reads a Tiled map into plain values, or says what to change in Tiled so that it can be read."""

from game.content.tiled.model import MapObject, ObjectRef, Shape, TiledMap
from game.content.tiled.reader import read_map

__all__ = ["MapObject", "ObjectRef", "Shape", "TiledMap", "read_map"]
