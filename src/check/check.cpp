#include "check/check.h"

#include "check/rules.h"

namespace {

struct Rule
{
    const char *name;
    Severity severity;
    Problems (*find)(const Survey &);
};

constexpr std::array rules{
    Rule{"missing", Severity::Error, findMissing},     Rule{"gap", Severity::Error, findGaps},
    Rule{"solid", Severity::Error, findSlidingSolids}, Rule{"hidden", Severity::Warning, findHidden},
    Rule{"order", Severity::Warning, findDisorder},    Rule{"seam", Severity::Warning, findSeams},
    Rule{"flat", Severity::Warning, findFlatness},     Rule{"sheet", Severity::Warning, findBadCuts},
    Rule{"origin", Severity::Warning, findOrigin},
};

} // namespace

Checker::Checker() : m_memory(std::make_unique<CheckMemory>()) {}

Checker::~Checker() = default;

Problems Checker::check(const Level &level, Progress &progress)
{
    progress.expect(rules.size());
    const Survey survey(level, *m_memory, progress);
    Problems all;
    for (const Rule &rule : rules) {
        for (Problem &problem : rule.find(survey)) {
            problem.rule = rule.name;
            problem.severity = rule.severity;
            all << problem;
        }
        progress.advance();
    }
    m_memory->joins.dropUnused();
    m_memory->cuts.dropUnused();
    return all;
}
