#pragma once

#include "document/document.h"
#include "editor/thumbnails.h"
#include "level/layertree.h"

#include <QAbstractItemModel>
#include <QSet>

// The level's layers, front first. It follows each edit by id, so selection and expansion survive.
class LayerModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { Name, Speed, Loops, Visible, Locked, ColumnCount };

    explicit LayerModel(Document &document, QObject *parent = nullptr);

    static LayerId idOf(const QModelIndex &index) { return LayerId(index.internalId()); }
    QModelIndex indexOf(LayerId id, int column = Name) const;

    // Moves layers to the gap above a row, as one edit.
    void move(const QList<LayerId> &ids, const QModelIndex &parent, int row);

    // While any layer is solo, only those show. That is a way of looking, and no edit.
    const QSet<LayerId> &solo() const { return m_solo; }
    void setSolo(const QSet<LayerId> &ids);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void soloChanged();

private:
    // What a row shows.
    struct Facts
    {
        LayerKind kind = LayerKind::Group;
        QString name;
        QPointF speed; // With its groups'.
        PerAxis<bool> loop;
        bool visible = true;
        bool locked = false;
        bool isSolo = false;
        bool isSeen = true; // Neither it, nor a group, nor another's solo hides it.

        bool operator==(const Facts &) const = default;
    };
    struct Row
    {
        LayerId parent = 0;
        QList<LayerId> children;
        Facts facts;
    };

    void follow();
    void arrange(LayerId parent, const QList<Layer> &layers);
    void removeRowsOf(const QSet<LayerId> &present, LayerId parent);
    void forget(LayerId id);
    void updateFacts();
    QVariant decoration(LayerId id, int column) const;
    QString toolTip(const Facts &facts, int column) const;

    Document &m_document;
    std::map<LayerId, Row> m_rows{{0, {}}};
    QSet<LayerId> m_solo;
    Thumbnails m_thumbnails;
};
