#include "cli/commands.h"

#include "cli/arguments.h"
#include "level/error.h"

Command commandNamed(const QString &name)
{
    static const QHash<QString, Command> commands{
        {"render", renderCommand}, {"convert", convertCommand}, {"check", checkCommand},
        {"pack", packCommand},     {"play", playCommand},       {"export", exportCommand},
    };
    return commands.value(name);
}

int exitStatusOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Answered &) {
        return 0;
    } catch (const Reported &) {
        return 1;
    } catch (const UsageError &error) {
        printLine(stderr, "diorama: " + error.message);
        return 2;
    } catch (const Error &error) {
        printLine(stderr, "diorama: " + error.message());
        return 1;
    } catch (const std::bad_alloc &) {
        printLine(stderr, "diorama: " + Arguments::tr("there is not enough memory"));
        return 1;
    }
    return 0;
}
