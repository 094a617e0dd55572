package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.pgn.PgnEntry;

/** The error that makes a game bad. */
public record GameError(PgnEntry.Failed.Kind kind, Place place, String found, String message) {}
