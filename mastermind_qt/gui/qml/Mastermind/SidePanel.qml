pragma ComponentBehavior: Bound
import QtQuick

// What is being played, the score, and the legend.
Card {
    id: root

    required property var game
    required property var scene

    Item {
        anchors.fill: parent
        anchors.margins: Theme.px(14)

        Column {
            id: heading
            width: parent.width
            spacing: Theme.px(6)

            Paragraph {
                text: root.scene.title
                size: root.scene.scored ? 14 : 18
                strong: true
                color: Theme.text
            }

            Paragraph {
                text: root.scene.about
                size: 12
            }

            Paragraph {
                topPadding: Theme.px(12)
                text: levels.visible ? qsTr("The computer's level") : ""
            }

            Actions {
                id: levels
                width: parent.width
                visible: root.scene.choosesLevel
                buttonHeight: Theme.px(34)
                model: root.game.levels
                onTriggered: name => root.game.act(name)
            }
        }

        Scoreboard {
            y: heading.height + Theme.px(10)
            width: parent.width
            height: legend.y - y - Theme.px(10)
            visible: root.scene.scored
            players: root.game.players
            rounds: root.game.rounds
        }

        Legend {
            id: legend
            objectName: "legend"
            anchors.bottom: parent.bottom
            width: parent.width
            digits: root.scene.digits
            meanings: root.scene.legend
        }
    }
}
