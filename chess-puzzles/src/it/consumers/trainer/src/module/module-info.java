module example {
  requires dev.rookery.puzzles;
}
