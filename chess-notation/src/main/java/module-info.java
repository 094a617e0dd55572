/** Chess as text and pictures, read leniently and written strictly. */
module dev.rookery.notation {
  requires transitive dev.rookery.core;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;

  exports dev.rookery.notation;
  exports dev.rookery.notation.book;
  exports dev.rookery.notation.engine;
  exports dev.rookery.notation.pgn;
}
