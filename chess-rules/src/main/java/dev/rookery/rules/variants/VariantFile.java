package dev.rookery.rules.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.file.Sections;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The variants of a file in Fairy-Stockfish's {@code variants.ini} format, each as an ordinary
 * {@link RuleSet}. A variant with a key that is not supported, or with any other fault, cannot be
 * played, and the rest of the file still can. Files are equal when their texts are.
 *
 * <pre>{@code
 * VariantFile file = VariantFile.parse("[greedy:chess]\nmustCapture = true", Fen::parse);
 * file.rules("greedy").variantName(); // => Optional[greedy]
 * }</pre>
 */
public final class VariantFile {
  private static final int MOST_BYTES = 1 << 20;

  private final String text;
  private final BiFunction<Rules, String, Position> fenReader;
  private final Sections sections;

  private VariantFile(String text, BiFunction<Rules, String, Position> fenReader) {
    this.text = text;
    this.fenReader = checkNotNull(fenReader);
    this.sections = new Sections(text);
  }

  /**
   * Reads a file's text. This module knows no notation, so pass {@code Fen::parse} for the starts.
   *
   * @throws IllegalArgumentException if it is over 1 MiB, or has text before its first section
   */
  public static VariantFile parse(
      CharSequence text, BiFunction<Rules, String, Position> fenReader) {
    checkArgument(
        text.length() <= MOST_BYTES && text.toString().getBytes(UTF_8).length <= MOST_BYTES,
        "a variant file is at most 1 MiB");
    return new VariantFile(text.toString(), fenReader);
  }

  /** Returns the name of every variant, playable or not, in the order of the file. */
  public ImmutableList<String> names() {
    return sections.names();
  }

  /**
   * Returns one variant, under its name. Case, spaces and hyphens do not matter.
   *
   * @throws IllegalArgumentException if there is none, or with the line and the cause if it cannot
   *     be played
   */
  public RuleSet rules(String name) {
    return sections.rules(name, fenReader);
  }

  /**
   * Returns some rules {@linkplain RuleSet#knowing knowing} this file's variants, so that a PGN
   * reader follows a {@code Variant} tag that names one. Their added pieces carry over.
   */
  public RuleSet knownTo(RuleSet rules) {
    return rules.knowing(
        Maps.toMap(names(), name -> plain -> withAddedPieces(playable(name), plain)));
  }

  private RuleSet playable(String name) {
    try {
      return rules(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + " cannot be played: " + e.getMessage(), e);
    }
  }

  /** A piece whose letter the game already has gives its movement to the holder of that letter. */
  private static RuleSet withAddedPieces(RuleSet game, RuleSet plain) {
    RuleSet rules = game;
    for (PieceType type : plain.pieceTypes()) {
      Movement movement = plain.movement(type);
      if (!PieceType.STANDARD.contains(type)
          || !movement.equals(RuleSet.standard().movement(type))) {
        Optional<PieceType> holder = rules.pieceType(type.letter());
        rules = rules.with(holder.orElse(type), movement);
        rules =
            holder.isEmpty() && plain.promotions().contains(type) ? rules.promotingTo(type) : rules;
      }
    }
    return rules;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VariantFile that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns the names. */
  @Override
  public String toString() {
    return "variant file " + names();
  }
}
