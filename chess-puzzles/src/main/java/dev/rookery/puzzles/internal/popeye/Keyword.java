package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** The keywords in English, German and French. Words in one string are treated as synonyms. */
enum Keyword {
  BEGIN("BeginProblem", "AnfangProblem", "DebutProbleme"),
  NEXT("NextProblem", "WeiteresProblem", "ASuivre"),
  END("EndProblem", "EndeProblem", "FinProbleme"),
  TWIN("Twin", "Zwilling", "Jumeau"),
  ZERO_POSITION("ZeroPosition", "NullStellung", "ZeroPosition"),
  PIECES("Pieces", "Steine", "Pieces"),
  FORSYTH("Forsyth", "Forsyth", "Forsyth"),
  STIPULATION("Stipulation", "Forderung", "Enonce"),
  CONDITION("Condition", "Bedingung", "Condition"),
  OPTION("Option", "Option", "Option"),
  HEADING(
      "Author Origin Title Award", "Autor Quelle Titel Auszeichnung", "Auteur Source Titre Prix"),
  REMARK("Remark Protocol", "Bemerkung Protokoll", "Remarque Protocol"),
  WHITE("White", "Weiss", "Blanc"),
  BLACK("Black", "Schwarz", "Noir"),
  CONTINUED("Continued", "ferner", "enplus"),
  MOVE("Move", "versetze", "deplacement"),
  EXCHANGE("Exchange", "tausche", "echange"),
  ADD("Add", "hinzufuegen", "ajoute"),
  REMOVE("Remove", "entferne", "ote"),
  ROTATE("Rotate", "Drehung", "rotation"),
  MIRROR("Mirror", "Spiegelung", "miroir"),
  SHIFT("Shift", "Verschiebung", "translation"),
  SUBSTITUTE("Substitute", "ersetze", "remplace"),
  POLISH_TYPE("PolishType", "Farbwechsel", "CouleurEchange"),
  TRY("Try", "Verfuehrung", "Essais"),
  DEFENCE("Defence", "Widerlegung", "Defense"),
  SET_PLAY("SetPlay", "Satzspiel", "Apparent"),
  WHITE_TO_PLAY("WhiteToPlay", "WeissBeginnt", "ApparentSeul"),
  DUPLEX("Duplex", "Duplex", "Duplex"),
  HALF_DUPLEX("HalfDuplex", "HalbDuplex", "DemiDuplex"),
  EN_PASSANT("EnPassant", "EnPassant", "EnPassant"),
  NO_CASTLING("NoCastling", "KeineRochade", "SansRoquer"),
  /** The options that change only what Popeye prints, or how long it works. */
  OUTPUT_OPTION(
      "Variations MoveNumbers NoBoard NoThreat NoShortVariations Intelligent MaxTime MaxSolutions Beep KeepMatingPiece StopOnShortSolutions SuppressGrid WriteGrid",
      "Varianten Zugnummern OhneBrett OhneDrohung OhneKurzVarianten Intelligent MaxZeit MaxLoesungen Pieps HalteMattsetzendenStein StopNachKurzloesungen OhneGitter ZeichneGitter",
      "Variantes Trace SansEchiquier SansMenace SansVariantesCourtes Intelligent MaxTemps MaxSolutions Bip RetiensPieceMatante FinApresSolutionsCourtes SansGrille AjouteGrille"),
  ANDERNACH("AndernachChess", "AndernachSchach", "EchecsAndernach"),
  ANTICIRCE("AntiCirce", "AntiCirce", "AntiCirce"),
  CALVET("Calvet", "Calvet", "Calvet"),
  CHEYLAN("Cheylan", "Cheylan", "Cheylan"),
  CIRCE("Circe", "Circe", "Circe"),
  MADRASI("Madrasi", "Madrasi", "Madrasi"),
  BLACK_MAXIMUMMER(
      "Maximummer BlackMaximummer", "Laengstzueger SchwarzerLaengstzueger", "Maximum NoirMaximum"),
  WHITE_MAXIMUMMER("WhiteMaximummer", "WeisserLaengstzueger", "BlancMaximum"),
  PATROL("Patrouille PatrolChess", "PatrouilleSchach", "Patrouille");

  private final ImmutableList<String> row;

  Keyword(String english, String german, String french) {
    row = ImmutableList.of(english, german, french);
  }

  List<String> spellings(Language language) {
    return Splitter.on(' ').splitToList(language.of(row));
  }
}
