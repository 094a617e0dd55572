package dev.rookery.rules.internal.setup;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.PieceType;

/** One type's own promotion rule: its choices, and whether promotion is mandatory. */
public record PiecePromotion(ImmutableSet<PieceType> choices, boolean isForced) {}
