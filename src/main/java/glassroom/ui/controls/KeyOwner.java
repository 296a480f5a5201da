package glassroom.ui.controls;

/** A control that keeps every key but Escape while it has the focus, Tab and the single-key shortcuts too. */
public interface KeyOwner {}
