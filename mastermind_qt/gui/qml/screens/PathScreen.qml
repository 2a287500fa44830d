import QtQuick
import QtQuick.Layouts
import Mastermind.Path
import "../controls"

Page {
    id: root

    required property PathView view

    header: view.header
    Keys.onEscapePressed: view.goBack()
    Keys.onReturnPressed: view.goOn()
    Keys.onEnterPressed: view.goOn()

    component GradeCard: Card {
        id: card

        required property GradeView grade

        objectName: grade.name
        Layout.fillWidth: true
        Layout.fillHeight: true

        ColumnLayout {
            anchors { fill: parent; margins: Theme.px(16); topMargin: Theme.px(14); bottomMargin: Theme.px(14) }
            spacing: 0

            // Of a fixed height, so that the tiles of the three cards line up.
            Column {
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(72)
                spacing: Theme.px(3)

                Label {
                    text: card.grade.title
                    size: 22
                    strong: true
                }

                Paragraph {
                    text: card.grade.meaning
                }
            }

            Tiles {
                id: tiles
                Layout.fillWidth: true
                Layout.fillHeight: true
                columns: 5
                tileHeight: Math.floor((height + spacing) / 8 - spacing)
                model: card.grade.tiles
            }

            Label {
                objectName: card.grade.name + "Progress"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(40)
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                wrapMode: Text.Wrap
                text: tiles.pointedAt || card.grade.progress
                size: 13
                color: Theme.dim
            }

            ButtonRow {
                model: card.grade.buttons
            }
        }
    }

    RowLayout {
        anchors.fill: parent
        uniformCellSizes: true
        spacing: root.gap

        GradeCard {
            grade: root.view.easy
        }

        GradeCard {
            grade: root.view.medium
        }

        GradeCard {
            grade: root.view.hard
        }
    }
}
