#include "cli/commands.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const Command command = commandNamed(words.value(1));
    return command ? exitStatusOf([&] { command(words.mid(2)); }) : 2;
}
