#include "editor/language.h"

#include <QCoreApplication>
#include <QTranslator>

void installLanguage()
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/i18n/diorama_en"))
        QCoreApplication::installTranslator(translator);
}
