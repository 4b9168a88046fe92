"""Plays and analyses Merrills, Oware and Dominoes with parlour-engine."""

from .aio import AsyncEngine
from .bot import run_bot
from .engine import Engine
from .environment import Environment
from .errors import AnalysisRunningError, EngineError, EngineTerminatedError, ParlourError
from .game import Game
from .search import Info, Limit, PlayResult, Score, Wdl
from .state import DominoesState, Effect, MerrillsState, OwareState, State

__all__ = [
    "AnalysisRunningError",
    "AsyncEngine",
    "DominoesState",
    "Effect",
    "Engine",
    "EngineError",
    "EngineTerminatedError",
    "Environment",
    "Game",
    "Info",
    "Limit",
    "MerrillsState",
    "OwareState",
    "ParlourError",
    "PlayResult",
    "Score",
    "State",
    "Wdl",
    "run_bot",
]
