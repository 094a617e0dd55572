package dev.rookery.rules.internal.setup;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.PieceType;

/** What one type promotes to by a rule of its own, and whether it must when it can. */
public record PiecePromotion(ImmutableSet<PieceType> choices, boolean isForced) {}
