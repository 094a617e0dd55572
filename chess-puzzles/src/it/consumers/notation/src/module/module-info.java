module example {
  requires dev.rookery.notation;
}
