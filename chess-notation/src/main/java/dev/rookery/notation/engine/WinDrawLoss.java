package dev.rookery.notation.engine;

/** How an engine expects a thousand games from a position to end for the side to move. */
public record WinDrawLoss(int wins, int draws, int losses) {}
