/** The three problems, the problem solver, endgame tables and the command line. */
module dev.rookery.puzzles {
  requires transitive dev.rookery.core;
  requires transitive dev.rookery.notation;
  requires transitive dev.rookery.rules;
  requires static com.google.gson;
  requires static info.picocli;
  requires static me.tongfei.progressbar;
  requires static org.apache.commons.compress;
  requires static org.apache.commons.io;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;

  exports dev.rookery.puzzles;
  exports dev.rookery.puzzles.endgame;
  exports dev.rookery.puzzles.solver;
}
