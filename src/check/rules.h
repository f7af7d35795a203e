#pragma once

#include "check/survey.h"

// Each is a row of the table in check.cpp.
Problems findMissing(const Survey &survey);
Problems findGaps(const Survey &survey);
Problems findSlidingSolids(const Survey &survey);
Problems findHidden(const Survey &survey);
Problems findDisorder(const Survey &survey);
Problems findSeams(const Survey &survey);
Problems findFlatness(const Survey &survey);
Problems findBadCuts(const Survey &survey);
Problems findOrigin(const Survey &survey);
