#pragma once

#include "document/recovery.h"

class QWidget;

// Shows the copies that a crash has left, and opens or discards those chosen. Returns whether there were any.
bool offerRecovery(QWidget &window, Document &document, Recovery &recovery);
