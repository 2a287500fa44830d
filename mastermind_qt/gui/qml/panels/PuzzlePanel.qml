import QtQuick
import Mastermind.Game
import "../controls"

// Beside a puzzle: its proof once it is over, and the player's path.
Column {
    id: root

    required property PuzzleView view

    spacing: Theme.px(10)

    Section {
        visible: root.view.headline !== ""

        Heading {
            text: root.view.proofTitle
            badge: root.view.badge
        }

        // These come before the text, whose length varies, so that they do not move between clicks.
        Buttons {
            width: parent.width
            buttonHeight: Theme.px(30)
            model: root.view.steps
        }

        Paragraph {
            objectName: "proofHeadline"
            text: root.view.headline
            size: 16
            strong: true
            color: Theme.text
        }

        Paragraph {
            objectName: "proofText"
            text: root.view.text
            size: 14
            color: Theme.text
        }
    }

    Section {
        Heading {
            text: root.view.pathTitle

            Button {
                objectName: "all_puzzles"
                anchors { right: parent.right; rightMargin: -Theme.px(6); verticalCenter: parent.verticalCenter }
                look: "quiet"
                text: root.view.allLabel
                onClicked: root.view.showAll()
            }
        }

        Tiles {
            id: tiles
            width: parent.width
            columns: 5
            model: root.view.tiles
        }

        Paragraph {
            objectName: "progress"
            text: tiles.pointedAt || root.view.progress
            size: 12
        }
    }
}
