"""What all scenes share: the stack, the base scene, dialogs and pages."""
