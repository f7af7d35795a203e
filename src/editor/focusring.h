#pragma once

// From now on, a view that is reached by keyboard is outlined. Fields and buttons mark themselves.
void outlineFocusedViews();
