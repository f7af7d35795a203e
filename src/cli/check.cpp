#include "check/check.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/levelfile.h"
#include "level/layertree.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

QJsonArray findingsIn(const QString &file)
{
    Progress progress;
    const Level level = loadLevel(file, progress);
    QJsonArray findings;
    for (const Problem &problem : Checker().check(level, progress)) {
        const Layer *layer = findLayer(level, problem.layer);
        findings << QJsonObject{{"file", file},
                                {"rule", problem.rule},
                                {"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                {"layer", layer ? QJsonValue(layer->name) : QJsonValue()},
                                {"message", problem.message}};
    }
    return findings;
}

// In the form that editors and CI logs know from compilers.
QString findingLine(const QJsonValue &finding)
{
    return QString("%1: %2: %3 [%4]")
        .arg(finding["file"].toString(), finding["severity"].toString(),
             finding["message"].toString().simplified(), finding["rule"].toString());
}

} // namespace

void checkCommand(const QStringList &words)
{
    const Arguments arguments(
        words, {Arguments::tr("check LEVEL... [options]"),
                Arguments::tr("Lists the mistakes in levels, and exits with 1 if there are any."),
                {{"json", Arguments::tr("Print an array of {file, rule, severity, layer, message}.")}},
                1,
                std::numeric_limits<int>::max()});
    QJsonArray all;
    bool allWereRead = true;
    for (const QString &file : arguments.operands()) {
        allWereRead &= exitStatusOf([&] {
                           for (const QJsonValue finding : findingsIn(file)) {
                               all << finding;
                               if (!arguments.has("json"))
                                   printLine(stdout, findingLine(finding));
                           }
                       })
                       == 0;
    }
    if (arguments.has("json"))
        printLine(stdout, all.isEmpty() ? "[]" : QJsonDocument(all).toJson().trimmed());
    if (!allWereRead || !all.isEmpty())
        throw Reported();
}
