#pragma once

#include <QObject>

#include <functional>

class QWidget;

// Hands the files that are dropped on a window to the first rule that takes any of them.
class FileDrops : public QObject
{
    Q_OBJECT

public:
    struct Rule
    {
        std::function<bool(const QString &)> takes;
        std::function<void(const QStringList &)> use;
        const QWidget *area = nullptr; // Null for anywhere.
    };

    FileDrops(QWidget &window, QList<Rule> rules);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_window;
    QList<Rule> m_rules;
};
