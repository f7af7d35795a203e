#pragma once

#include <QKeyCombination>
#include <QObject>

class QKeyEvent;

// The key as shortcuts name it. A letter of another alphabet is the key at its place on a US keyboard.
QKeyCombination latinKey(const QKeyEvent &event);

// In lower case, with each Russian or Ukrainian letter replaced by the Latin key that types it.
QString asLatinKeys(const QString &text);

// For as long as it exists, a key that no shortcut takes is tried again as its latinKey(). Qt does that only
// while a Latin layout is installed as well, and never for punctuation.
class LatinKeys : public QObject
{
public:
    explicit LatinKeys(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};
