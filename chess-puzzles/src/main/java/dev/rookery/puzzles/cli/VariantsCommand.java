package dev.rookery.puzzles.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.variants.Variants;
import picocli.CommandLine.Command;

@Command(
    name = "variants",
    description = "List the names that --variant takes.",
    footer = "  chess variants")
final class VariantsCommand extends JsonCommand {
  private static final ImmutableMap<RuleChange, String> DESCRIPTIONS =
      ImmutableMap.of(
          Variants.ANTICHESS, "captures are compulsory, and a side with no piece or no move wins",
          Variants.ATOMIC, "a capture blows up the pieces around it, and blowing up the king wins",
          Variants.CRAZYHOUSE,
              "a captured piece changes sides, and may be dropped in place of a move",
          Variants.HORDE, "White has 36 pawns and no king, and loses when it has no piece",
          Variants.KING_OF_THE_HILL, "a king that reaches d4, e4, d5 or e5 wins",
          Variants.RACING_KINGS, "no move may give check, and the first king on rank 8 wins",
          Variants.THREE_CHECK, "the third check wins");

  static String nameOf(RuleChange variant) {
    return Ascii.toLowerCase(variant.name()).replace(' ', '-');
  }

  @Override
  int run(Terminal terminal) {
    for (RuleChange variant : Variants.all()) {
      print(terminal, nameOf(variant), true, requireNonNull(DESCRIPTIONS.get(variant)));
    }
    return Main.ANSWERED;
  }

  private void print(Terminal terminal, String name, boolean isPlayable, String words) {
    if (json) {
      terminal.println(
          new Json()
              .put("name", name)
              .put("playable", isPlayable)
              .put("reason", isPlayable ? null : words)
              .put("description", isPlayable ? words : null));
    } else {
      terminal.println(
          Terminal.plain(
              Strings.padEnd(name, 17, ' ')
                  + " "
                  + (isPlayable ? "" : "cannot be played: ")
                  + words));
    }
  }
}
