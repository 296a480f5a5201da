package glassroom.algo.gaps;

/** The times between which two boxes overlap along one axis. */
record AxisOverlap(double enter, double leave) {}
