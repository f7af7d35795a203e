#pragma once

#include "level/level.h"
#include "level/progress.h"

enum class WebTarget { Canvas, Phaser };

QString nameOf(WebTarget target); // As on the command line.

// Writes a folder that runs in a browser, or brings an earlier export there up to date. Returns a sentence
// for each thing that was left out and each file that was left alone. Throws Error or Cancelled.
QStringList exportForWeb(const Level &level, const QString &title, WebTarget target, const QString &folder,
                         Progress &progress);
